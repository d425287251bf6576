"""The LAN screens: finding a table, the lobby, the host's options, and chat."""

from game.scenes.lan.finder import JoinScene
from game.scenes.lan.joining import join_table, rejoin_table
from game.scenes.lan.lobby import LobbyScene, host_table, resume_table

__all__ = ["JoinScene", "LobbyScene", "host_table", "join_table", "rejoin_table", "resume_table"]
