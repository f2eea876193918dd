"""Small files of each kind, made on the spot."""

import io
import subprocess
import zipfile

import typst
from PIL import Image

from solvers.statements.sources.formats import read_document

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
SPACES = (
    f'xmlns:w="{WORD}" xmlns:m="{OFFICE}/math" xmlns:r="{OFFICE}/relationships" xmlns:a="{DRAWING}/main" '
    f'xmlns:wp="{DRAWING}/wordprocessingDrawing" xmlns:pic="{DRAWING}/picture" xmlns:v="urn:schemas-microsoft-com:vml"'
)


def lines(data):
    return [paragraph.line for paragraph in read_document(data).paragraphs]


def picture(kind="PNG", size=(40, 12)):
    file = io.BytesIO()
    Image.new("RGB", size, "gray").save(file, kind)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx_parts(body, styles="", numbering="", footnotes="", main="document"):
    def links(**targets):
        entries = (
            f'<Relationship Id="{kind}" Type="{OFFICE}/relationships/{kind}" Target="{target}"/>'
            for kind, target in targets.items()
        )
        space = "http://schemas.openxmlformats.org/package/2006/relationships"
        return f'<Relationships xmlns="{space}">{"".join(entries)}</Relationships>'

    others = {"styles": styles, "numbering": numbering, "footnotes": footnotes}
    types = "".join(
        f'<Override PartName="/word/{name}.xml" '
        f'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"/>'
        for name, kind in {main: "document.main", **{name: name for name in others}}.items()
    )
    return {
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="png" ContentType="image/png"/>{types}</Types>',
        "_rels/.rels": links(officeDocument=f"word/{main}.xml"),
        f"word/_rels/{main}.xml.rels": links(image="image.png", **{name: f"{name}.xml" for name in others}),
        f"word/{main}.xml": f"<w:document {SPACES}><w:body>{body}</w:body></w:document>",
        "word/image.png": picture(),
        **{f"word/{name}.xml": f"<w:{name} {SPACES}>{xml}</w:{name}>" for name, xml in others.items()},
    }


def docx(body, **others):
    return zipped(docx_parts(body, **others))


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts, properties=""):
    runs = "".join(part if part.startswith("<") else run(part) for part in parts)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def pdf(source):
    return typst.compile(f'#set text(lang: "ru")\n{source}'.encode(), ignore_system_fonts=True)


def converted(libreoffice, source, to):
    folder = source.parent
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [libreoffice, profile, "--headless", "--convert-to", to, "--outdir", "out", source.name]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=180)
    return (folder / "out" / source.name).with_suffix(f".{to}").read_bytes()
