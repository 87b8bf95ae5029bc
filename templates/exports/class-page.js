function startHandout() {
{{ handout_script }}
}

// This follows hwgen/exports/class_page/locks.py.
(async () => {
  const element = (id) => document.getElementById(id);
  const { salt, rounds } = element("lockers").dataset;
  const lockers = element("lockers").textContent;
  const toHex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const loose = (name) => "~" + name.normalize("NFKC").toLowerCase().replace(/[\s\u200b]/g, "").replace(/^0+/, "");
  const exact = (name) => "=" + name.trim().normalize("NFC");

  async function keyFrom(word) {
    const material = await crypto.subtle.importKey("raw", new TextEncoder().encode(word), "PBKDF2", false, ["deriveBits"]);
    const hashing = { name: "PBKDF2", hash: "SHA-256", salt: fromHex(salt), iterations: Number(rounds) };
    return crypto.subtle.deriveBits(hashing, material, 256);
  }

  async function unlock(key) {
    const label = `\n${toHex(await crypto.subtle.digest("SHA-256", key)).slice(0, 24)}:`;
    const start = lockers.indexOf(label);
    if (start < 0) return null;
    const line = lockers.slice(start + label.length, lockers.indexOf("\n", start + 1));
    const sealed = Uint8Array.from(atob(line), (sign) => sign.charCodeAt(0));
    const cipher = await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["decrypt"]);
    return crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.subarray(0, 12) }, cipher, sealed.subarray(12));
  }

  async function unpack(key) {
    const packed = new Blob([await unlock(key)]).stream();
    return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
  }

  function askIfRight({ body, initials }) {
    element("asking").hidden = true;
    element("confirming").hidden = false;
    element("initials").textContent = initials || element("who").value.trim();
    element("yes").onclick = () => show(body);
    element("question").focus();
  }

  function show(body) {
    element("door").remove();
    element("leaving").hidden = false;
    element("handout").innerHTML = body;
    startHandout();
    element("handout").focus({ preventScroll: true });
  }

  function askAfresh() {
    element("confirming").hidden = true;
    element("asking").hidden = false;
    element("who").value = "";
    element("who").focus();
  }

  async function ask() {
    const [typed, button, refusal] = [element("who").value, element("open"), element("refusal")];
    if (!typed.trim() || button.disabled) return;
    button.disabled = true;
    refusal.textContent = "";
    try {
      const key = (await unlock(await keyFrom(loose(typed)))) || (await unlock(await keyFrom(exact(typed))));
      if (key) askIfRight(await unpack(key));
      else refusal.textContent = "No handout has that id or email. Type your id exactly as your school writes it. "
        + "If you joined lately, ask your instructor for a new page.";
    } catch {
      refusal.textContent = "This copy of the page is damaged. Download it again.";
    }
    button.disabled = false;
  }

  const obstacle = !window.crypto?.subtle ? "insecure" : !window.DecompressionStream ? "outdated" : "";
  if (obstacle) {
    element(obstacle).hidden = false;
    return;
  }
  // No form: a course site's frame may forbid submitting one.
  element("open").addEventListener("click", ask);
  element("who").addEventListener("keydown", (event) => event.key === "Enter" && ask());
  element("no").addEventListener("click", askAfresh);
  // Nothing remembers who is here, so the next person at a shared computer is always asked. The Back and Forward
  // buttons may bring the page back just as it was left, so it is loaded again then too.
  element("leave").addEventListener("click", () => location.reload());
  document.addEventListener("hwgen:finished", () => location.reload());
  addEventListener("pagehide", () => element("handout").replaceChildren());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  askAfresh();
})();
