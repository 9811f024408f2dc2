// The page's side of src/platform/web.rs. It runs after miniquad's gl.js, and uses its globals.
"use strict";
{
  const FILE_LIMIT = 64 << 20;
  const DATABASE = { cache: "tiles-and-stones-database", name: "database" };
  const isTraced = new URLSearchParams(location.search).has("trace");
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const element = (id) => document.getElementById(id);
  const encode = (value) => (value instanceof Uint8Array ? value : new TextEncoder().encode(value));
  const decode = (bytes) => new TextDecoder().decode(bytes);
  const key = (name) => `tiles-and-stones/${name}`;
  const events = [];
  let answer, payload, audio;
  let failed = false;

  function send(kind, content, name = "") {
    // Keys and clicks have a queue of their own. A frame on each side keeps the two in order, and
    // lets a page that is being hidden save.
    const frame = () => wasm_exports && !failed && wasm_exports.frame();
    frame();
    events.push([`${kind} ${name}`, content]);
    frame();
  }

  function addressOf(query) {
    const words = [query, isTraced && "trace"].filter(Boolean);
    return words.length ? `?${words.join("&")}` : location.pathname;
  }

  async function download(name) {
    const response = await fetch(`${name}?${VERSION}`);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  async function sendFile(file) {
    // One byte past the limit is enough for the program to refuse it.
    if (file) send("file", new Uint8Array(await file.slice(0, FILE_LIMIT + 1).arrayBuffer()), file.name);
  }

  function askText(title, text, rows, accept, cancel) {
    element("title").textContent = title;
    element("accept").textContent = accept;
    element("cancel").textContent = cancel;
    Object.assign(element("text"), { value: text, rows });
    element("prompt").returnValue = "";
    element("prompt").showModal();
  }

  const requests = {
    arguments: () => [`?${location.search.slice(1)}`, ...(isTraced ? ["--trace"] : [])].join("\n"),
    pushQuery: (query) => history.pushState(null, "", addressOf(query)),
    replaceQuery: (query) => history.replaceState(null, "", addressOf(query)),
    describePage(title, language) {
      document.title = title;
      document.documentElement.lang = decode(language);
    },
    fail(reason) {
      failed = true;
      Object.assign(element("status"), { textContent: reason, hidden: false });
    },
    trace(line) {
      window.scene = JSON.parse(line);
    },
    seed: () => Math.floor(Math.random() * 1e9),
    locale: () => navigator.language,
    dark: () => darkness.matches,
    address: () => location.origin + location.pathname,
    load(name) {
      // Storage that is switched off holds nothing; saving to it is what gets reported.
      try {
        return localStorage.getItem(key(name));
      } catch {
        return null;
      }
    },
    store: (name, data) => localStorage.setItem(key(name), decode(data)),
    setAside(name) {
      let number = 1;
      while (localStorage.getItem(key(`${name}.set-aside-${number}`)) !== null) number++;
      const kept = key(`${name}.set-aside-${number}`);
      localStorage.setItem(kept, localStorage.getItem(key(name)));
      localStorage.removeItem(key(name));
      return kept;
    },
    copy(text) {
      // Without the clipboard, as on a page not served securely, the text is shown to be copied.
      const show = () => {
        askText("", text, 4, "✓", "✕");
        element("text").select();
      };
      if (navigator.clipboard) navigator.clipboard.writeText(text).catch(show);
      else show();
    },
    play(rate, data) {
      audio ??= new AudioContext();
      if (audio.state === "suspended") audio.resume().catch(() => {});
      const samples = Float32Array.from(new Int16Array(data.buffer), (sample) => sample / 32768);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: Number(rate) });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    },
    askText: (fields) => askText(...JSON.parse(fields)),
    pickFile: () => element("file").click(),
    download(name, data) {
      const href = URL.createObjectURL(new Blob([data]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    fetchWeights() {
      download("4x4.net").catch(() => "").then((bytes) => send("weights", bytes));
    },
    keepDatabase(_, data) {
      // An earlier copy must not pass for this one. The next visit says so if there is none.
      const keep = async (cache) => {
        await cache.delete(DATABASE.name);
        if (data.length) await cache.put(DATABASE.name, new Response(data));
      };
      window.caches?.open(DATABASE.cache).then(keep).catch(() => {});
    },
    fetchDatabase() {
      const read = async () => {
        const copy = await caches.match(DATABASE.name, { cacheName: DATABASE.cache });
        return new Uint8Array(await copy.arrayBuffer());
      };
      read().catch(() => "").then((bytes) => send("database", bytes));
    },
    askBeforeLeaving(wanted) {
      window.onbeforeunload = wanted === "true" ? (event) => event.preventDefault() : null;
    },
    event() {
      element("status").hidden = !failed;
      const [heading, content] = events.shift() ?? [];
      payload = content;
      return heading;
    },
    payload: () => payload,
  };

  importObject.env.host_call = (name, nameLength, text, textLength, data, dataLength) => {
    const bytes = (start, length) => new Uint8Array(wasm_memory.buffer, start, length).slice();
    try {
      const result = requests[decode(bytes(name, nameLength))](decode(bytes(text, textLength)), bytes(data, dataLength));
      if (result === undefined || result === null) return -1;
      answer = encode(result);
      return answer.length;
    } catch (error) {
      answer = encode(error.name === "QuotaExceededError" ? error.name : error.message);
      return -2 - answer.length;
    }
  };
  importObject.env.host_answer = (into) => new Uint8Array(wasm_memory.buffer).set(answer, into);
  // miniquad's own clock is the time of day, which can step backwards.
  importObject.env.now = () => performance.now() / 1000;

  // These listeners capture, so that they come before those of gl.js.
  const capture = (type, listener) => addEventListener(type, listener, true);
  capture("keydown", (event) => {
    if (event.target !== canvas || !wasm_exports || event.altKey) return;
    const ctrl = event.ctrlKey || event.metaKey;
    // gl.js knows only where a key is. Keys of other scripts than Latin go by that too.
    const place = /^Key([A-Z])$/.exec(event.code)?.[1].toLowerCase() ?? "?";
    const typed = event.key.toLowerCase();
    const isMoved = typed !== place && (/^[a-z+=-]$/.test(typed) || (place !== "?" && /^[!-~]$/.test(typed)));
    if (!ctrl && !isMoved) return;
    // gl.js does not know the Command key, and would take Command+R for R.
    event.stopPropagation();
    const character = isMoved ? typed : place;
    if (ctrl && !"cosyz".includes(character)) return;
    if (ctrl) event.preventDefault();
    send("key", JSON.stringify([character, place, ctrl, event.shiftKey && /[a-z]/.test(character)]));
  });
  capture("paste", (event) => {
    event.stopImmediatePropagation();
    if (element("prompt").open) return;
    const [file] = event.clipboardData.files;
    if (file) sendFile(file);
    else send("paste", event.clipboardData.getData("text"));
  });
  capture("drop", (event) => {
    event.stopImmediatePropagation();
    event.preventDefault();
    sendFile(event.dataTransfer.files[0]);
  });
  // gl.js cancels a touch's default action, which would have given the canvas the keyboard.
  canvas.addEventListener("touchstart", () => canvas.focus());
  addEventListener("popstate", () => {
    element("prompt").close();
    send("address", `?${location.search.slice(1)}`);
  });
  const outside = () => send("outside", "");
  addEventListener("storage", outside);
  addEventListener("languagechange", outside);
  darkness.addEventListener("change", outside);
  const leave = () => send("leaving", "");
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  element("text").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && (event.target.rows === 1 || event.ctrlKey)) {
      event.preventDefault();
      element("prompt").close("accept");
    }
  });
  element("prompt").addEventListener("close", () => {
    canvas.focus();
    if (element("prompt").returnValue) send("entered", element("text").value);
    else send("cancelled", "");
  });
  element("file").addEventListener("change", async ({ target }) => {
    await sendFile(target.files[0]);
    target.value = "";
  });

  element("file").addEventListener("cancel", () => send("unchosen", ""));

  // An installed copy must have its 2048 AI offline too.
  addEventListener("appinstalled", () => download("4x4.net").catch(() => {}));

  // gl.js would only log a failed download.
  download("play.wasm")
    .then((bytes) => {
      if (!WebAssembly.validate(bytes)) throw new Error("play.wasm is damaged, or this browser lacks WebAssembly SIMD");
      load(URL.createObjectURL(new Blob([bytes], { type: "application/wasm" })));
      navigator.serviceWorker?.register("offline.js").catch(() => {});
    })
    .catch((error) => showFailedDownload(error.message));
}
