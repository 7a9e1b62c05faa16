format: 1
title: Opposed pools
summary: Two pools read through their lists, as an editor would write them.
