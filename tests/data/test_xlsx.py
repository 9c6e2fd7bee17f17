import re
import zipfile

import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.tables import read_table

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RELATIONSHIPS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
ZIP_CODE, PERCENT, DATE = 1, 2, 3
STYLES = f"""<styleSheet {MAIN}><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>"""


def cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
    number, style = value if isinstance(value, tuple) else (value, 0)
    return f'<c r="{place}" s="{style}"><v>{number}</v></c>'


def sheet(*rows, after=""):
    lines = ""
    for line, row in enumerate(rows, 1):
        cells = "".join(cell(f"{'ABCDEF'[place]}{line}", value) for place, value in enumerate(row))
        lines += f'<row r="{line}">{cells}</row>'
    return f"<sheetData>{lines}</sheetData>{after}"


def workbook(path, prefix="", settings="", **sheets):
    with zipfile.ZipFile(path, "w") as archive:
        listed = links = ""
        for name, rows in sheets.items():
            listed += f'<sheet name="{name}" sheetId="{len(listed) + 1}" r:id="{name}"/>'
            links += f'<Relationship Id="{name}" Type="{LINKS}/worksheet" Target="worksheets/{name}.xml"/>'
            xml = f"<worksheet {MAIN}>{rows}</worksheet>"
            if prefix:
                xml = re.sub("(</?)", rf"\1{prefix}:", xml).replace("xmlns", f"xmlns:{prefix}")
            archive.writestr(f"xl/worksheets/{name}.xml", xml)
        archive.writestr(
            "xl/workbook.xml", f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{listed}</sheets>{settings}</workbook>'
        )
        archive.writestr("xl/_rels/workbook.xml.rels", RELATIONSHIPS.format(links))
        root = f'<Relationship Id="1" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", RELATIONSHIPS.format(root))
        archive.writestr("xl/styles.xml", STYLES)
    return path


def test_cells_read_as_the_sheet_shows_them(tmp_path):
    header = ["phone", "price", "rooms", "zip", "off", "opened"]
    row = ["0123", 12.5, 3, (1067, ZIP_CODE), (0.15, PERCENT), (45322, DATE)]
    table = read_table(workbook(tmp_path / "t.xlsx", shop=sheet(["Our shop"], [], header, row)))
    assert table.rows == (("0123", "12.5", "3", "01067", "15%", "2024-01-31"),)


def test_prefixed_tags_and_cells_with_no_place_do_not_get_past_what_is_hidden(tmp_path):
    rows = sheet(["name", "cost", "rent"], ["A", 1, 900], ["secret", 2, 5], ["B", 3, (0.5, PERCENT)])
    rows = re.sub(r' r="\w+"', "", rows.replace('<row r="3"', "<row hidden='true'"))
    path = workbook(tmp_path / "t.xlsx", prefix="x", flats=f'<cols><col min="2" max="2" width="0"/></cols>{rows}')
    assert read_table(path).records() == [{"name": "A", "rent": "900"}, {"name": "B", "rent": "50%"}]


@pytest.mark.parametrize(("kind", "saved"), [("n", "18"), ("str", ""), ("n", "0")])
def test_a_formula_gives_its_saved_value(tmp_path, kind, saved):
    rows = sheet(["name", "rent"], ["A", 9]).replace('s="0"><v>9</v>', f't="{kind}"><f>9*2</f><v>{saved}</v>')
    assert read_table(workbook(tmp_path / "t.xlsx", flats=rows)).rows == (("A", saved),)


def test_a_drop_down_list_is_no_formula_of_the_last_cell(tmp_path):
    lists = '<extLst><ext xmlns:xm="urn:x"><xm:f>A1:A2</xm:f></ext></extLst>'
    rows = sheet(["name", "rent"], ["A", ""], after=lists)
    assert read_table(workbook(tmp_path / "t.xlsx", flats=rows)).rows == (("A", ""),)


def test_zeros_that_stand_in_for_results_are_not_taken_for_them(tmp_path):
    rows = sheet(["name", "rent"], ["A", 0]).replace("<v>", "<f>9*2</f><v>")
    with pytest.raises(InputError, match="no value is saved for the formula in B2"):
        read_table(workbook(tmp_path / "t.xlsx", settings='<calcPr fullCalcOnLoad="1"/>', flats=rows))


def test_a_cell_merged_downwards_fills_its_rows(tmp_path):
    merged = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    rows = sheet(["name", "area"], ["A", "north"], ["B"], ["C"], after=merged)
    assert read_table(workbook(tmp_path / "t.xlsx", flats=rows)).column("area") == ["north", "north", ""]


def test_a_stray_cell_in_the_far_corner_is_refused_before_the_sheet_is_laid_out(tmp_path):
    rows = sheet(["name", "rent"], ["A", 900], ["stray"]).replace("A3", "XFD1048576")
    with pytest.raises(InputError, match="1,048,576 rows by 16,384 columns"):
        read_table(workbook(tmp_path / "t.xlsx", flats=rows))


def test_a_workbook_cut_short_is_refused(tmp_path, write):
    data = workbook(tmp_path / "t.xlsx", flats=sheet(["name"], ["A"])).read_bytes()
    with pytest.raises(InputError, match="cut.xlsx: cannot be unpacked"):
        read_table(write("cut.xlsx", data[:200]))
