// 아직 못 풂
int main() {}
