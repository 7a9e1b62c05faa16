<?xml version="1.0" encoding="UTF-8"?>
{# Without the day of the build, so that the same content gives the same bytes. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for url in urls if base %}
<url><loc>{{ base }}{{ url }}</loc></url>
{% endfor %}
</urlset>
