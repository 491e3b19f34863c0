// Requests to the server. Every failure becomes an ApiError with a code that has wording.

export class ApiError extends Error {
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}

export async function request(method, path, body, extras) {
  const options = { method, cache: "no-store", ...extras };
  if (body !== undefined) {
    options.headers = { "Content-Type": "application/json" };
    options.body = JSON.stringify(body);
  }
  const response = await fetch(path, options).catch(() => {
    throw new ApiError("network");
  });
  if (response.ok) return response;
  const error = (await response.json().catch(() => null))?.error;
  throw new ApiError(error?.code ?? "network", error?.message);
}

export async function json(method, path, body, extras) {
  const response = await request(method, path, body, extras);
  return response.json().catch(() => {
    throw new ApiError("network");
  });
}
