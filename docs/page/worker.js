// Runs Python off the main thread. Each message is a question, and gets one answer.

const fetched = async (path) => {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
};

async function start() {
  // The large files are fetched first, to show progress. Pyodide then finds them in the cache.
  const files = await (await fetched("files.json")).json();
  const total = Object.values(files).reduce((sum, size) => sum + size);
  let done = 0;
  const load = async (path) => {
    const counter = new TransformStream({
      transform(piece, onward) {
        done += piece.length;
        postMessage({ progress: (0.9 * done) / total });
        onward.enqueue(piece);
      },
    });
    return [path, await new Response((await fetched(path)).body.pipeThrough(counter)).arrayBuffer()];
  };
  const loaded = await Promise.all(Object.keys(files).map(load));
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const python = await loadPyodide();
  for (const [path, bytes] of loaded) {
    if (path.endsWith(".whl")) python.unpackArchive(bytes, "wheel");
  }
  python.runPython(await (await fetched("answers.py")).text());
  return python.globals.get("answer");
}

const ready = start();
ready.then(
  () => postMessage({ progress: 1 }),
  (failure) => postMessage({ failure: String(failure) }),
);

onmessage = async ({ data: { id, question, file } }) => {
  const answer = await ready.catch(() => null);
  if (!answer) return;
  try {
    const bytes = file ? new Uint8Array(await file.arrayBuffer()) : undefined;
    postMessage({ id, ...JSON.parse(answer(JSON.stringify(question), bytes)) });
  } catch (failure) {
    postMessage({ id, pictures: [], error: String(failure).trim().split("\n").pop() });
  }
};
