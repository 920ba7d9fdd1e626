/** The credentials of an `Authorization` header, or nothing if it has another scheme. */
export function bearerIn(header: string): string {
  return /^Bearer +(.*)$/i.exec(header)?.[1] ?? '';
}
