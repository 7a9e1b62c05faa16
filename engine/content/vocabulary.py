"""Each language's words for Yes, No and numbers.

Words are parted by spaces, and `/` joins spellings of one word. `_` is a space within a word.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from engine.content.languages import primary


@dataclass(frozen=True)
class Vocabulary:
    yes: str = ""
    no: str = ""
    leans_yes: str = ""
    leans_no: str = ""
    lead: str = ""
    """What may stand before a Yes or No."""
    asking: str = ""
    """A question with none of these wants a Yes or No."""
    small: str = ""
    """From zero up."""
    tens: str = ""
    """From twenty up."""
    scales: str = ""
    """A dozen, a hundred and a thousand."""
    faces: str = ""
    """The plural of each face of a die, from two up."""
    parts: str = ""
    """From a third up."""
    vague: str = ""
    """One, two and a half, in words that are as often a pronoun or a turn of phrase as a figure."""
    homonyms: str = ""
    """Numbers that are also common words."""
    stems: str = ""
    """From one up, how words begin that only speak of a number, as `third` and `both` do.

    One that ends in `_` is a whole word. One that starts with `*` may stand anywhere in a word.
    """
    compound: str = "{tens}-{unit}"
    times: str = ""
    """The endings that make `three times` one word."""
    die: str = ""
    """Its letter in place of the `D` of `D6`."""
    out_of: str = ""
    percent: str = ""
    inches: str = ""
    roughly: str = ""
    labels: str = ""
    """A number after one of these names a place in a book."""


def each_word(words: str) -> list[str]:
    return [word.replace("_", " ") for word in words.replace("/", " ").split()]


def counted(words: str, start: int = 0, step: int = 1) -> dict[str, int]:
    return {word: start + at * step for at, each in enumerate(words.split()) for word in each_word(each)}


def valued(words: str, *values: int | Fraction) -> dict[str, Fraction]:
    return {word: Fraction(values[at]) for word, at in counted(words).items()}


_VOCABULARIES = {
    "en": Vocabulary(
        "yes",
        "no",
        small="""zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
            sixteen seventeen eighteen nineteen""",
        tens="twenty thirty forty fifty sixty seventy eighty ninety",
        scales="dozen hundred thousand",
        faces="twos threes fours fives sixes sevens eights nines tens",
        parts="third quarter fifth sixth seventh eighth ninth tenth",
        vague="one/once twice/double half",
        stems="""a_/an_/first/single/each_/every_/per_ both/second/pair/couple/doubl thi/thrice/tripl four fif
            six seven eigh nin ten""",
        out_of="in out_of",
        percent="percent per_cent",
        inches="inch",
        roughly="about roughly around nearly almost approximately",
    ),
    "de": Vocabulary(
        "ja jawohl doch natürlich",
        "nein niemals nie keinesfalls",
        "nur meistens normalerweise wahrscheinlich immer",
        "nicht meistens_nicht normalerweise_nicht wahrscheinlich_nicht natürlich_nicht",
        "leider antwort kurz_gesagt",
        """was wer wen wem wessen wie wieviel wann wo woher wohin womit woran wofür wodurch warum wieso
            weshalb welche/welcher/welches/welchen/welchem oder""",
        """null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
            sechzehn siebzehn achtzehn neunzehn""",
        "zwanzig dreißig/dreissig vierzig fünfzig sechzig siebzig achtzig neunzig",
        "dutzend hundert tausend",
        "zweien dreien vieren fünfen sechsen siebenen achten neunen zehnen",
        "drittel viertel fünftel sechstel siebtel achtel neuntel zehntel",
        "ein/eine/einer/einem/einen/eines/einmal zweimal/doppelt/doppelte halb/halbe/halben/hälfte",
        "elf acht achten",
        "ein/erst zwei/beide/paar/doppel/verdoppel drei/dritt vier fünf sechs sieb acht neun zehn",
        "{unit}und{tens}",
        "mal fach",
        "w",
        "von aus in",
        "prozent",
        "zoll",
        "etwa ungefähr rund fast knapp circa",
        "seite seiten s. abschnitt kapitel regel schritt abb. ausgabe edition version",
    ),
    "fr": Vocabulary(
        "oui si bien_sûr",
        "non jamais",
        "seulement uniquement normalement toujours",
        "pas",
        "hélas malheureusement réponse",
        "que qu' qu’ quoi qui quand où comment combien pourquoi quel/quelle/quels/quelles lequel/laquelle ou",
        """zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
            dix-sept dix-huit dix-neuf""",
        "vingt trente quarante cinquante soixante soixante-dix quatre-vingts/quatre-vingt quatre-vingt-dix",
        "douzaine cent/cents mille",
        parts="tiers quart cinquième sixième septième huitième neuvième dixième",
        vague="un/une double moitié/demi/demie",
        homonyms="neuf",
        stems="un/premi/seul deux/second/paire/doubl trois/tripl quatr cinq six sept huit neuv dix",
        out_of="sur",
        percent="pour_cent",
        inches="pouce",
        roughly="environ presque",
        labels="page pages p. section chapitre règle étape figure édition version",
    ),
    "es": Vocabulary(
        "sí claro por_supuesto",
        "no nunca",
        "solo sólo normalmente siempre",
        lead="lamentablemente respuesta",
        asking="qué quién quiénes cuándo dónde cómo cuál cuáles cuánto/cuánta/cuántos/cuántas o",
        small="""cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
            dieciséis diecisiete dieciocho diecinueve""",
        tens="veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
        scales="docena cien/cientos mil",
        parts="tercio cuarto quinto sexto séptimo octavo noveno décimo",
        vague="un/uno/una doble mitad/medio/media",
        stems="un/primer amb/segund/par/dobl/dupli terc/tripl cuart quint sext séptim octav noven décim",
        compound="{tens} y {unit}",
        out_of="de de_cada",
        percent="por_ciento",
        inches="pulgada",
        roughly="aproximadamente casi unos unas",
        labels="página páginas p. pág. sección capítulo regla paso figura edición versión",
    ),
    "it": Vocabulary(
        "sì si certo",
        "no mai",
        "solo normalmente sempre",
        "non",
        "purtroppo risposta",
        "che cosa chi quando dove come perché quale/quali/qual quanto/quanta/quanti/quante o",
        """zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici
            quindici sedici diciassette diciotto diciannove""",
        "venti trenta quaranta cinquanta sessanta settanta ottanta novanta",
        "dozzina cento mille",
        parts="terzo/terzi quarto/quarti quinto/quinti sesto/sesti settimo ottavo/ottavi nono decimo/decimi",
        vague="un/uno/una doppio metà/mezzo/mezza",
        homonyms="sei",
        stems="un/prim entramb/second/paio/doppi/raddoppi terz/tripl quart quint sest settim ottav non decim",
        compound="{tens}{unit}",
        out_of="su",
        percent="per_cento",
        inches="pollic",
        roughly="circa quasi",
        labels="pagina pagine p. pag. sezione capitolo regola passo figura edizione versione",
    ),
}
_YES_AND_NO = """
    af ja nee, ar نعم/أجل/بلى لا/كلا, bg да не, ca sí no, cs ano ne, da ja nej, el ναι όχι, et jah ei,
    eu bai ez, fa بله/آری نه/خیر, fi kyllä ei, gl si non, he כן לא, hi हाँ/हां नहीं, hr da ne,
    hu igen nem, id ya tidak, is já nei,
    ja はい/ええ/できます/可能です いいえ/できません/不可能です, ko 예/네 아니요/아니오,
    lt taip ne, lv jā nē, nb ja nei, nl ja nee/neen, nn ja nei, no ja nei, pl tak/owszem nie, pt sim não,
    ro da nu, ru да нет, sk áno nie, sl da ne, sr да/da не/ne, sv ja nej, th ใช่/ได้ ไม่ใช่/ไม่ได้/ไม่,
    tr evet hayır, uk так ні, vi có/vâng không, zh 是/是的/可以/能 不/不是/不可以/不能/否
"""
"""The languages in which a number in words is not read as a claim."""
_HAN_STEMS = "一_ 二_/两_/兩_ 三_ 四_ 五_ 六_ 七_ 八_ 九_ 十_"
_STEMS = {
    "ar": """*واحد/*أول *اثن/*ثاني/*تين_/*تان_ *ثلاث/*ثالث *أربع/*رابع *خمس/*خامس ست_/ستة/*سادس *سبع/*سابع
        *ثمان/*ثامن *تسع/*تاسع عشر_/عشرة/*عاشر""",
    "cs": """jeden_/jedn/prvn dva_/dvě_/dvou/dvěma/dvak/druh/oba_/obě tři_/tří_/třem/třet/třik
        čtyři_/čtyř_/čtyřm/čtvrt pět_/pěti/pát šest_/šesti/šestý/šesté sedm_/sedmi/sedmý/sedmé
        osm_/osmi/osmý/osmé devět/devíti/devát deset/desát""",
    "ja": _HAN_STEMS,
    "nl": """een_/één/eerste twee_/tweede/tweemaal/beide drie_/derde/driemaal vier_/vierde vijf_/vijfde
        zes_/zesde zeven_/zevende acht_/achtste negen_/negende tien_/tiende""",
    "pl": """jeden_/jedn/pierwsz dwa_/dwie_/dwiema/dwóch/dwom/dwu_/dwuk/dwoj/dwój/drug/oba_/obie_/obu_
        trzy_/trzech/trzem/trzec/trzyk/troj/trój cztery_/czterech/czterem/czwart/czwór
        pięć_/pięciu/pięcio/piąt sześć_/sześciu/sześcio/szóst siedem_/siedmi/siódm osiem_/ośmi/ósm
        dziewięć_/dziewięci/dziewiąt dziesię/dziesiąt""",
    "pt": """um_/uma_/primeir dois/duas/segund/amb três/terç/terceir quatro_/quart cinco/quint seis_/sext
        sete_/sétim oito_/oitav nove_/nono/nona dez_/décim""",
    "ru": """один_/одн/перв два_/две_/двух_/двум/двое/дважды/втор/оба_/обе_
        три_/трёх_/трех_/трем/трём/трет/трое четыре_/четырёх_/четырех_/четырьм/четв
        пять_/пяти_/пятью/пято/пяты/пята шесть_/шести_/шестью/шесто/шеста семь_/семи_/седьм восемь_/восьм
        девять_/девят десят""",
    "zh": _HAN_STEMS,
}
_DICE = (
    "bg к, cs k, da t, fi n, he ק, hr k, hu k, nb t, nn t, no t, pl k, ru к/д, sk k, sl k, sv t, tr z, uk к"
)


@cache
def vocabulary(language: str) -> Vocabulary:
    """That of a language which is not known here is empty."""
    dice = dict(map(str.split, _DICE.split(",")))
    short = {
        code: Vocabulary(yes, no, stems=_STEMS.get(code, ""), die=dice.get(code, ""))
        for code, yes, no in map(str.split, _YES_AND_NO.split(","))
    }
    return (short | _VOCABULARIES).get(primary(language), Vocabulary())
