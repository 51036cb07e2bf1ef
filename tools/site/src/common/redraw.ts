import { useEffect, useReducer } from "preact/hooks";

/** Returns a function that re-renders the component, for when state kept outside it changes. */
export function useRedraw(): () => void {
  const [, count] = useReducer((times: number) => times + 1, 0);
  return () => count(undefined);
}

/** This also redraws by itself, because a reminder to save comes with time alone. */
export function useRedrawEachMinute(): () => void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 60_000);
    return () => clearInterval(timer);
  }, []);
  return redraw;
}
