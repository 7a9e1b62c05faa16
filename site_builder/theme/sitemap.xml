{#- Empty, so that MkDocs writes no sitemap of its own from only some of the pages. -#}
