import { useReducer } from "preact/hooks";

/** Returns a function that re-renders the component, for when state kept outside it changes. */
export function useRedraw(): () => void {
  const [, count] = useReducer((times: number) => times + 1, 0);
  return () => count(undefined);
}
