"""The configurations of docs/hosting.md, on Debian's nginx and Apache, in a site that has its own security headers."""

import shutil
import tempfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from builder.browsers import APACHE_MODULES, find_server
from builder.files import read_tree
from builder.paths import APP_FOLDER, ASSETS
from tests.support import form
from tests.support.hosting import documented, free_port, listening
from tests.support.page import open_ready

pytestmark = pytest.mark.all_browsers

POLICY = documented("").strip().removeprefix("Content-Security-Policy: ")
HSTS = "max-age=63072000"


def nginx(folder, port):
    scratch = "".join(
        f"{use}_temp_path {folder}/{use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "conf").write_text(f"""
        daemon off; pid {folder}/pid; events {{}}
        http {{
            include /etc/nginx/mime.types; default_type application/octet-stream; gzip on; access_log off; {scratch}
            server {{
                listen 127.0.0.1:{port}; root {folder}/www;
                add_header Content-Security-Policy "{POLICY}";
                add_header Strict-Transport-Security "{HSTS}";
                location ~ \\.(js|css)$ {{ expires 7d; }}
                {documented("nginx")}
            }}
        }}""")
    return [find_server("nginx"), "-e", "stderr", "-c", folder / "conf"]


def apache(folder, port):
    modules = ("mpm_event", "authz_core", "dir", "mime", "filter", "deflate", "headers")
    includes = "\n".join(
        f"IncludeOptional {APACHE_MODULES}/{name}.{kind}" for kind in ("load", "conf") for name in modules
    )
    (folder / "conf").write_text(f"""
        ServerName localhost
        Listen 127.0.0.1:{port}
        User nobody
        Group nogroup
        PidFile pid
        DefaultRuntimeDir .
        ErrorLog errors
        {includes}
        <VirtualHost *>
            DocumentRoot {folder}/www
            Header always set Content-Security-Policy "{POLICY}"
            Header always set Strict-Transport-Security "{HSTS}"
            {documented("apache")}
        </VirtualHost>""")
    return [find_server("apache2"), "-d", folder, "-f", "conf", "-DFOREGROUND"]


@pytest.fixture
def folder(dist):
    """Not `tmp_path`, which a server that has given up root's rights cannot read."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        shutil.copytree(dist / "site", Path(name, "www/tools"))
        Path(name, "www/tools/neighbour.html").write_text("Another tool")
        yield Path(name)


@pytest.mark.parametrize("server", [nginx, apache])
def test_the_manual_sets_the_caching_keeps_the_sites_headers_and_works_offline(new_page, dist, folder, server):
    port, page = free_port(), new_page(service_workers="allow")
    tools = f"http://127.0.0.1:{port}/tools/"
    # In a session of its own, since Apache stops by signalling its whole process group.
    with listening(server(folder, port), port, start_new_session=True):
        for path in (*read_tree(dist / "site"), APP_FOLDER):
            reply = page.request.head(tools + path)
            assert reply.status == 200, path
            assert ("max-age=31536000" if path.startswith(ASSETS) else "no-cache") in reply.headers["cache-control"]
            assert reply.headers.get("content-security-policy") == POLICY, path
            assert reply.headers.get("strict-transport-security") == HSTS, path
        assert "cache-control" not in page.request.head(tools + "neighbour.html").headers
        open_ready(page, tools + APP_FOLDER)
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.reload()
    form.expect_alive(page)
