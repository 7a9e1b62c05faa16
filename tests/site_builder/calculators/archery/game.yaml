format: 1
title: Archery
