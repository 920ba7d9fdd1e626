import { expandIPv6 } from 'hono/utils/ipaddr';
import type { Call } from './request.ts';

/** Whom a request is counted against. Nothing that a client can write decides it. */
export function addressOf(c: Call): string {
  const { SELF_HOSTED } = c.env;
  // Cloudflare overwrites this header. Self-hosted, it is whatever the client sent.
  if (!SELF_HOSTED) return networkOf(c.req.header('cf-connecting-ip') ?? '');
  const { proxyHeader } = SELF_HOSTED;
  // A proxy adds to the end of the list, so all that comes before is the client's own claim.
  const forwarded = proxyHeader && c.req.header(proxyHeader)?.split(',').at(-1)?.trim();
  return networkOf(forwarded || String(c.req.raw.cf?.clientIp));
}

/** An IPv4 address, or the /64 of an IPv6 one, since each subscriber has a whole /64. */
function networkOf(address: string): string {
  const ipv4 = /^\[?(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)/i.exec(address)?.[1];
  if (ipv4) return ipv4;
  const [ipv6 = ''] = /[\da-f]*(?::[\da-f]*){2,7}/.exec(address.toLowerCase()) ?? [];
  return expandIPv6(ipv6).split(':', 4).join(':');
}

/** What the links that we hand out begin with. */
export function originOf(c: Call): string {
  return c.env.SELF_HOSTED?.origin ?? new URL(c.req.url).origin;
}
