# A first try at birthday-bomb. It is wrong on purpose, in four ways.
k = int(input())
n = int(input())
elapsed = 0
passes = 0
for _ in range(n):
    t, z = input().split()
    while elapsed < 210:
        elapsed += int(t)
        if z == "T":
            passes += 1
print(passes)
holder = k + passes
if holder > 8:
    holder -= 8
print(holder)
