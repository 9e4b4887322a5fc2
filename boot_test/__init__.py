"""`./test-kiosk`: installs the table in an emulated machine, switches it on, and plays."""
