// A pack's own pictures, for every <Art> below the component that provides them.

import { getContext, hasContext, setContext, untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import * as api from "../net/api";
import { ApiError } from "../net/requests";

/** By name, each as the data: URI that a pack's plain data has. */
export type Pictures = Record<string, string>;

const KEY = Symbol("pictures");
const RETRY_MS = 5000;

export const isFile = (name: string) => /\.(png|jpe?g|svg)$/.test(name);

/** The address from which to show a picture, if it is to be had. */
export function usePictures() {
  const addresses = getContext<Map<string, string> | undefined>(KEY);
  return (name: string) => addresses?.get(name);
}

export function providePictures(pictures: () => Pictures | null | undefined) {
  const addresses = setContext(KEY, new SvelteMap<string, string>());
  const shown = new Map<string, string>();

  function show(wanted: Pictures) {
    for (const [name, picture] of shown) {
      if (wanted[name] === picture) continue;
      URL.revokeObjectURL(addresses.get(name) ?? "");
      addresses.delete(name);
      shown.delete(name);
    }
    for (const [name, picture] of Object.entries(wanted)) {
      const address = shown.has(name) ? null : addressOf(picture);
      if (!address) continue;
      shown.set(name, picture);
      addresses.set(name, address);
    }
  }

  $effect.pre(() => {
    const wanted = { ...pictures() };
    untrack(() => show(wanted));
  });
  $effect(() => () => show({}));
}

/** A table's come in one reply, before any is shown, so that no request tells which cards a player holds. */
export function provideTablePictures(path: string | undefined) {
  if (!path || hasContext(KEY)) return;
  let pictures = $state.raw<Pictures>();
  providePictures(() => pictures);
  $effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let gone = false;
    const load = async () => {
      try {
        pictures = await api.pictures(path);
      } catch (error) {
        if (!gone && !(error instanceof ApiError && error.status === 404)) timer = setTimeout(load, RETRY_MS);
      }
    };
    untrack(load);
    return () => {
      gone = true;
      clearTimeout(timer);
    };
  });
}

/**
 * A short address saves parsing megabytes for each card. An SVG keeps its data: URI, since a blob has this
 * page's origin, in which a script would run if it were opened in a tab of its own.
 */
function addressOf(picture: string) {
  const [start, type] = /^data:(image\/(?:png|jpeg|svg\+xml));base64,/.exec(picture) ?? [];
  if (!start) return null;
  if (type === "image/svg+xml") return picture;
  try {
    const text = atob(picture.slice(start.length));
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return URL.createObjectURL(new Blob([bytes], { type }));
  } catch {
    return null;
  }
}
