import { expandIPv6 } from 'hono/utils/ipaddr';

/** Where Cloudflare puts the client's IP, whatever the client wrote there. So does the proxy. */
export const IP_HEADER = 'cf-connecting-ip';

/** Whom an IP is counted against: itself, or its /64, since each IPv6 subscriber has a whole one. */
export function addressOf(ip: string): string {
  const ipv4 = /^\[?(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)/i.exec(ip)?.[1];
  if (ipv4) return ipv4;
  const [ipv6 = ''] = /[\da-f]*(?::[\da-f]*){2,7}/.exec(ip.toLowerCase()) ?? [];
  return expandIPv6(ipv6).split(':', 4).join(':');
}
