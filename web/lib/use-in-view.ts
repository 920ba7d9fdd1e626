import { useEffect, useState } from 'preact/hooks';

/** False while the page is in a background tab or behind a locked screen. */
export function useInView(): boolean {
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = (): void => setHidden(document.hidden);
    addEventListener('visibilitychange', update);
    return () => removeEventListener('visibilitychange', update);
  }, []);
  return !isHidden;
}
