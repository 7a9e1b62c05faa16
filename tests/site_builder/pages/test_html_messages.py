from jinja2 import Template
from markupsafe import Markup

from engine.messages import Catalogue, later, using
from site_builder.pages.html_messages import html
from site_builder.pages.rendering import translated_theme


def test_only_markup_among_the_arguments_stays_markup():
    inner = later("by {rule}", rule=Markup("<i>x</i>"))
    message = later("<a>{name}</a> {more}", name="<i>{more}", more=(inner, 1000), a={"href": '"&'})
    assert html(message) == '<a href="&#34;&amp;">&lt;i&gt;{more}</a> by <i>x</i>, 1,000'


def test_a_translation_may_move_an_element_but_not_add_one():
    words = '<script>1</script> <img src="x"> {rule} <b>ja</b>'
    with using(Catalogue("de", {"<b>Yes</b> {rule}": [words]})):
        assert html(later("<b>Yes</b> {rule}", rule="r")) == "1 &lt;img src=&#34;x&#34;&gt; r <b>ja</b>"


def test_the_themes_words_do_not_become_template():
    with using(Catalogue("de", {"{site}: home": ['{% if "x" %} {site}']})):
        theme = translated_theme('{{ _("{site}: home", site=site) }} {{ 1 + 1 }}', site="{{ 7 * 7 }}")
    assert Template(theme).render() == "&#123;% if &#34;x&#34; %} &#123;&#123; 7 * 7 }} 2"
