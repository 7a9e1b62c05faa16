from jinja2 import Template
from markupsafe import Markup

from engine.messages import Catalogue, later, using
from site_builder.languages import Language
from site_builder.pages.html_messages import html
from site_builder.settings import read_settings
from site_builder.site_words import SiteWords
from site_builder.theming import write_theme


def test_only_markup_among_the_arguments_stays_markup():
    inner = later("by {rule}", rule=Markup("<i>x</i>"))
    message = later("<a>{name}</a> {more}", name="<i>{more}", more=(inner, 1000), a={"href": '"&'})
    assert html(message) == '<a href="&#34;&amp;">&lt;i&gt;{more}</a> by <i>x</i>, 1,000'


def test_a_translation_may_move_an_element_but_not_add_one():
    words = '<script>1</script> <img src="x"> {rule} <b>ja</b>'
    with using(Catalogue("de", {"<b>Yes</b> {rule}": [words]})):
        assert html(later("<b>Yes</b> {rule}", rule="r")) == "1 &lt;img src=&#34;x&#34;&gt; r <b>ja</b>"


def test_the_themes_words_do_not_become_template(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("site_name: '{{ 7 * 7 }}'\ntheme: {custom_dir: own}\n")
    (tmp_path / "own").mkdir()
    (tmp_path / "own/part.html").write_text('{{ _("{site}: home", site=site) }} {{ 1 + 1 }}')
    words = SiteWords(Catalogue("de", {"{site}: home": ['{% if "x" %} {site}']}))
    write_theme(tmp_path / "theme", read_settings(tmp_path / "content"), [Language("de", words=words)])
    theme = (tmp_path / "theme/part.html").read_text()
    assert Template(theme).render() == "&#123;% if &#34;x&#34; %} &#123;&#123; 7 * 7 }} 2"
