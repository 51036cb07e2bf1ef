// The site's three places, and their addresses.

export const PLACES = ["play", "make", "teach"] as const;
export type Place = (typeof PLACES)[number];

export function currentPlace(): Place {
  const named = new URLSearchParams(location.search).get("place")?.toLowerCase();
  return PLACES.find((place) => place === named) ?? "play";
}

/** The URL of a place. Users' data goes in `fragment`, which browsers never send to a server. */
export function addressOf(place: Place, fragment = ""): string {
  const address = new URL(location.href);
  address.search = place === "play" ? "" : `place=${place}`;
  address.hash = fragment;
  return address.href;
}
