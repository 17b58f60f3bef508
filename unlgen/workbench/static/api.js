/** Call the server. A refusal becomes an Error with the server's own message. */
export async function call(path, body) {
  const options = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server does not answer. Is unlgen serve still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ detail: `The server refused: ${response.statusText}.` }));
  throw new Error(refusal.detail);
}

export const ask = async (path, body) => (await call(path, body)).json();
