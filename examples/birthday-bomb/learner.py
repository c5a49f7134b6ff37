# A first try at birthday-bomb. It is wrong on purpose, in four ways.
k = int(input())
n = int(input())
elapsed = 0
turn = 0
for i in range(n):
    t, z = input().split()
    while elapsed < 210:
        elapsed += int(t)
        if z == "T":
            turn += 1
print(turn)
holder = k + turn
if holder > 8:
    holder -= 8
print(holder)
