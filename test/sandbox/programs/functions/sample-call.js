function solution(n) {
  return 2 * n;
}
console.log(solution(1));
