// The only file that talks to a server.

import { base } from "../base";
import { unzipped } from "../offline/files";
import { site } from "../offline/site";
import type { Transport } from "./transport";

const addressOf = (path: string) => `${base}/api${path}`;

/** The server that the page came from. */
export const http: Transport = {
  addressOf,

  async request({ method, path, body, token, language, timeoutMs }) {
    const headers: Record<string, string> = { "Accept-Language": language };
    if (token) headers.Authorization = `Bearer ${token}`;
    if (body) headers["Content-Type"] = "application/json";
    const response = await fetch(addressOf(path), {
      method,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      headers,
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status: response.status, content: await response.arrayBuffer() };
  },

  connect(code, listener) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${addressOf(`/tables/${code}/ws`)}`);
    socket.onopen = () => listener.opened();
    socket.onmessage = ({ data }) => listener.heard(JSON.parse(data));
    socket.onclose = () => listener.closed();
    return {
      takesCommands: true,
      send(message) {
        if (socket.readyState !== WebSocket.OPEN) return false;
        socket.send(JSON.stringify(message));
        return true;
      },
      close() {
        socket.onopen = socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  },
};

/** The address of a file that the build put beside the page, which is there whatever the transport. */
export const builtAddress = (name: string) => (site ? site.home + site.files[name].path : `${base}/${name}`);

export async function builtFile<T>(name: string): Promise<T> {
  return (await (site ? unzipped(site, name.replace(".json", ".bin")) : fetch(builtAddress(name)))).json();
}
