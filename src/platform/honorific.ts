/** A player's name as Korean addresses it: 민수 님, but 선생님 and 김쌤 already have their title. */
export function withHonorific(name: string): string {
  return /[님쌤]$/.test(name) ? name : `${name} 님`;
}
