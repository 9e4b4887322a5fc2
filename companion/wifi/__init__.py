"""Joining a Wi-Fi network and offering a hotspot, through NetworkManager."""
