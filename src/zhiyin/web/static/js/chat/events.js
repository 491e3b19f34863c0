// Reads server-sent events from a fetch response; EventSource cannot POST.

function parse(block) {
  const lines = block.split(/\r?\n/);
  const field = (name) =>
    lines.filter((line) => line.startsWith(`${name}:`)).map((line) => line.slice(name.length + 1).trim());
  const data = field("data");
  return data.length ? { name: field("event")[0], data: JSON.parse(data.join("\n")) } : { name: "ping" };
}

export async function* readEvents(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read();
    if (done) return;
    const blocks = (rest + value).split(/\r?\n\r?\n/);
    rest = blocks.pop();
    yield* blocks.map(parse);
  }
}
