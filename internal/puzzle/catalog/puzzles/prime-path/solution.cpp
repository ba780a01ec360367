// BFS over the four-digit primes, on a graph that is built once for all the cases.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int SMALLEST = 1000;
const int LARGEST = 9999;
const int UNSEEN = -1;

// The sieve of Eratosthenes.
vector<bool> findPrimes() {
    vector<bool> isPrime(LARGEST + 1, true);
    isPrime[0] = false;
    isPrime[1] = false;
    for (int p = 2; p * p <= LARGEST; p++) {
        if (isPrime[p]) {
            for (int multiple = p * p; multiple <= LARGEST; multiple += p) {
                isPrime[multiple] = false;
            }
        }
    }
    return isPrime;
}

// For each four-digit prime, the others that differ from it in just one digit.
vector<vector<int>> buildGraph() {
    vector<bool> isPrime = findPrimes();
    vector<vector<int>> neighbours(LARGEST + 1);
    for (int x = SMALLEST; x <= LARGEST; x++) {
        if (!isPrime[x]) {
            continue;
        }
        for (int place : {1, 10, 100, 1000}) {
            int cleared = x - (x / place % 10) * place;
            for (int digit = 0; digit <= 9; digit++) {
                int next = cleared + digit * place;
                // A leading 0 would give a number that is too small, even if it is prime.
                if (next != x && next >= SMALLEST && isPrime[next]) {
                    neighbours[x].push_back(next);
                }
            }
        }
    }
    return neighbours;
}

int fewestChanges(const vector<vector<int>>& neighbours, int s, int t) {
    vector<int> dist(LARGEST + 1, UNSEEN);
    queue<int> pending;
    dist[s] = 0;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        if (x == t) {
            break;
        }
        for (int next : neighbours[x]) {
            if (dist[next] == UNSEEN) {
                dist[next] = dist[x] + 1;
                pending.push(next);
            }
        }
    }
    return dist[t];
}

int main() {
    vector<vector<int>> neighbours = buildGraph();
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int s, t;
        cin >> s >> t;
        int changes = fewestChanges(neighbours, s, t);
        if (changes == UNSEEN) {
            cout << "Impossible\n";
        } else {
            cout << changes << '\n';
        }
    }
    return 0;
}
