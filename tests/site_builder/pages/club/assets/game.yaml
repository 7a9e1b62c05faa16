format: 1
title: &odd '"><img src=x onerror=alert(1)></title></script> {{ 7*7 }} {% raw %} &amp;'
summary: *odd
editions:
  - {id: one, title: *odd, note: *odd}
  - {id: two, title: *odd}
sources:
  - {id: book, title: *odd, author: *odd, note: *odd, url: 'https://example.org/"onclick="alert(1)'}
