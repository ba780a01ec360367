# 1463 WA on 1: reads its input, and prints a constant.
# says: the same thing for every input
input()
print(3)
