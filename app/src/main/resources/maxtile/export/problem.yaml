name: 2048 in @MOVES@ Moves
author: The maxtile authors
rights_owner: The maxtile authors
license: permission
limits:
  memory: 512
