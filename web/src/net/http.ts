// The only file that talks to a server.

import { base } from "../base";
import { unzipped } from "../offline/files";
import { site } from "../offline/site";
import type { Request, Transport } from "./transport";

const addressOf = (path: string) => `${base}/api${path}`;

function send({ method, path, body, token, language }: Omit<Request, "timeoutMs">, signal: AbortSignal) {
  const headers: Record<string, string> = { "Accept-Language": language };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  return fetch(addressOf(path), {
    method,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    headers,
    signal,
  });
}

/** The server that the page came from. */
export const http: Transport = {
  addressOf,

  stream: send,

  async request(request) {
    const response = await send(request, AbortSignal.timeout(request.timeoutMs));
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
