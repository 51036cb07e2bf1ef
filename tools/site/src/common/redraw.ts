import { useReducer } from "preact/hooks";

/** For a component that shows state kept outside it. Call the result when that has changed. */
export function useRedraw(): () => void {
  const [, count] = useReducer((times: number) => times + 1, 0);
  return () => count(undefined);
}
