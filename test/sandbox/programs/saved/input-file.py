import sys
sys.stdin.close()
open("/dev/stdout", "w").write(open("input.txt").read())
