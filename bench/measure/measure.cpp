// Runs a command, and ends standard error with its nanoseconds and peak bytes.
// A child's peak starts from its parent's, so the parent must be this small.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int, char** argv) {
    auto began = std::chrono::steady_clock::now();
    pid_t child = vfork();
    if (child == 0) execv(argv[1], argv + 1), _exit(127);
    int status;
    rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 126;
    std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - began;
#ifndef __APPLE__
    usage.ru_maxrss *= 1024;
#endif
    fprintf(stderr, "\n%lld %ld\n", (long long)elapsed.count(), usage.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 125;
}
