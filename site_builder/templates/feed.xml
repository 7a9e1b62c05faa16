<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ language }}">
  <id>{{ uid }}</id>
  <title>{{ _("What’s new: {title}", title=title) }}</title>
  <updated>{{ updated }}T00:00:00Z</updated>
  <author><name>{{ author }}</name></author>
  <link rel="self" type="application/atom+xml" href="{{ base }}{{ url }}"/>
  <link rel="alternate" type="text/html" href="{{ base }}{{ home }}"/>
{% for item in items %}
  <entry>
    <id>{{ item.uid }}</id>
    <title>{{ _("{change}: {entry} ({source})", change=CHANGES[item.change], entry=item.about.heading, source=[item.game_title, item.edition, item.is_untranslated and _("Not yet translated")] | select | commas) }}</title>
    <updated>{{ item.order[0] }}T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="{{ base }}{{ item.about.url }}"/>
    <category term="{{ item.game }}" label="{{ item.game_title }}"/>
    <summary{% if item.summary_language and not item.outdated %} xml:lang="{{ item.summary_language }}"{% endif %}>{{ _("{notice} At the time: {text}", notice=item.outdated, text=item.summary) if item.outdated else item.summary }}</summary>
  </entry>
{% endfor %}
</feed>
