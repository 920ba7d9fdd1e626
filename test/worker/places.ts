// As Cloudflare describes a request's origin.
export const AUCKLAND = { latitude: '-36.85', longitude: '174.76' };
export const OSAKA = { latitude: '34.69', longitude: '135.50' };
export const PARIS = { latitude: '48.86', longitude: '2.35' };
export const SEATTLE = { latitude: '47.61', longitude: '-122.33' };
export const WARSAW = { latitude: '52.23', longitude: '21.01' };
