{# Without the day of the build, so that the same content gives the same bytes. A sitemap needs whole
   addresses, and MkDocs writes no file for a template that gives nothing. #}
{% if base %}
<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for url in urls %}
<url><loc>{{ base }}{{ url }}</loc></url>
{% endfor %}
</urlset>
{% endif %}
