import pytest

from tfdialog import Finder
from tfdialog.data.tables import read_table

STOVES = """\
Model,Maker,Fuel,Price,Weight (kg),Extras,Foldable,Description,Cost price
Ember One,Norrhed,gas,£45,0.4,"igniter, case",yes,A pocket stove for hikers who count every gram,£21.17
Ember Duo,Norrhed,gas,£89,2.1,"igniter, windshield",no,Two burners for family holidays by the sea,£40.17
Kiln,Tarn,wood,£120,3.5,"grill, case",yes,Burns twigs and warms a large tent in winter,£60.17
Cinder,Tarn,wood,£65,1.2,grill,yes,A light firebox that leaves no trace on the ground,£30.17
Wisp,Pellam,alcohol,£25,0.1,windshield,no,Silent and simple with no moving parts,£11.17
Galley Pro,Pellam,gas,£210,6.8,"igniter, grill",no,Made for boats and caravans and their cooks,£99.17
Polar,Norrhed,petrol,£150,0.6,"case, windshield",yes,Melts snow on expeditions at any altitude,£71.17
Hearth,Tarn,wood,£340,9.5,grill,no,Cast iron that will outlast the cabin,£150.17
"""
FERRIES = """\
Sailing,From,To,Date,Departs,Fare
FX101,Oban,Tiree,2025-05-15,07:15,£14
FX102,Tiree,Oban,2025-05-15,11:30,£14
FX103,Oban,Barra,2025-05-15,13:40,£19
FX104,Oban,Tiree,2025-05-15,18:05,£12
FX105,Barra,Oban,2025-05-16,06:55,£19
FX106,Oban,Tiree,2025-05-21,09:00,£14
FX107,Barra,Tiree,2025-06-03,15:20,£9
FX108,Tiree,Barra,2025-06-04,17:45,£9
"""


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    for name, text in (("stoves", STOVES), ("ferries", FERRIES)):
        (folder / f"{name}.csv").write_text(text)
    return folder


@pytest.fixture(scope="session")
def ferry_table(files):
    return read_table(files / "ferries.csv")


@pytest.fixture(scope="session")
def stoves(files):
    return Finder.from_table(files / "stoves.csv")


@pytest.fixture(scope="session")
def talk():
    """Returns the reply to the last of some lines, said on Wednesday 2025-05-14."""

    def last(model, *lines, session=""):
        for line in lines:
            reply = model.reply(line, session, now="2025-05-14T10:00")
            session = reply.session
        return reply

    return last
