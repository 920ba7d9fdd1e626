/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;

/** An endpoint comes from a client, who must not be able to have the server call just anywhere. */
export function isPushEndpoint(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  return url?.protocol === 'https:' && PUSH_HOSTS.test(url.host) && !url.username && !url.password;
}
