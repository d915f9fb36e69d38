"""Apple's devices as a page and its workers see them, with the fault of iOS 18: wasm-gc is fatal."""

import json

from builder.server import Reply

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = {"userAgent": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}", "platform": "iPhone"}
MAC = {"userAgent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}", "platform": "MacIntel"}
IPAD = MAC | {"maxTouchPoints": 5}

NAVIGATOR = "for (const [key, value] of Object.entries(%s)) Object.defineProperty(navigator, key, {value});"
# Pyodide's two wasm-gc modules are compiled from bytes, and both hold a `ref.test`.
FAULT = """for (const name of ["Module", "compile"]) {
    const watched = (how) => (target, ...rest) => {
        const bytes = new Uint8Array(rest.at(how === "apply" ? 1 : 0)[0]);
        if (bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14))
            postMessage({type: "dead", fault: {code: "crashed", detail: "wasm-gc"}});
        return Reflect[how](target, ...rest);
    };
    WebAssembly[name] = new Proxy(WebAssembly[name], {apply: watched("apply"), construct: watched("construct")});
}"""


def in_page(device):
    return NAVIGATOR % json.dumps({"maxTouchPoints": 0} | device)


def in_worker(device):
    return NAVIGATOR % json.dumps({key: device[key] for key in ("userAgent", "platform")}) + FAULT


def emulate(host, device):
    for pattern, script in (("*/guard-*", in_page(device)), ("*/worker-*", in_worker(device))):
        host.faults[pattern] = lambda reply, script=script: Reply(200, script.encode() + reply.body, reply.headers)


def emulate_in_single_file(page, device):
    page.add_init_script(f"""{in_page(device)}
        window.Worker = class extends Worker {{
            constructor(url, options) {{
                const [type, script] = url.split(",");
                super(`${{type}},${{btoa({json.dumps(in_worker(device))} + atob(script))}}`, options);
            }}
        }};""")
