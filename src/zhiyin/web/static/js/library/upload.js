// Sending files, one after another.

import { ApiError } from "../api.js";
import { byId, fromTemplate } from "../dom.js";
import { refreshBooks } from "./books.js";
import { facts, w, why } from "./words.js";

let queue = Promise.resolve();

// Not fetch, which cannot tell how much has been sent.
function send(file, row) {
  return new Promise((resolve, reject) => {
    const call = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    call.upload.addEventListener("progress", ({ loaded, total }) => Object.assign(row.bar, { max: total, value: loaded }));
    call.upload.addEventListener("load", () => {
      row.bar.removeAttribute("value");
      row.state.textContent = w("reading");
    });
    call.addEventListener("loadend", () => {
      if (call.status === 200) resolve(call.response);
      else reject(new ApiError(call.response?.error?.code ?? (call.status === 413 ? "too_large" : "network")));
    });
    call.open("POST", `/api/v1/library/books?name=${encodeURIComponent(file.name)}`);
    call.send(file);
  });
}

async function upload(file, row) {
  try {
    if (file.size > facts.fileLimit) throw new ApiError("too_large");
    row.state.textContent = w("sending");
    const book = await send(file, row);
    row.state.textContent = w(book.new ? "added" : book.unfinished ? "continued" : "known", book);
    await refreshBooks();
  } catch (error) {
    row.state.classList.add("problem");
    row.state.textContent = why(error);
  }
  row.bar.hidden = true;
}

function enqueue(files) {
  for (const old of byId("uploads").querySelectorAll("progress[hidden]")) old.parentElement.remove();
  for (const file of files) {
    const row = fromTemplate("upload-template");
    row.name.textContent = file.name;
    row.bar.setAttribute("aria-label", file.name);
    row.state.textContent = w("queued");
    byId("uploads").append(row.root);
    queue = queue.then(() => upload(file, row));
  }
}

export function startUploads() {
  const input = byId("files");
  byId("choose").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    enqueue([...input.files]);
    input.value = "";
  });
  const drop = byId("drop");
  for (const name of ["dragover", "dragleave", "drop"]) {
    drop.addEventListener(name, (event) => {
      event.preventDefault();
      drop.classList.toggle("over", name === "dragover");
      if (name === "drop") enqueue([...event.dataTransfer.files]);
    });
  }
}
