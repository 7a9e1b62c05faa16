format: 1
title: Harbour
editions:
  - {id: first, title: First printing, date: 2025-01-10}
  - {id: second, title: Second printing, date: 2025-06-01}
  - {id: third, title: Third printing, date: 2026-02-03}
sources:
  - {id: book, title: Harbour rules, author: Harbour Games, url: "https://example.org/harbour"}
