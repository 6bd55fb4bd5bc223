"""The Qt application. It draws and forwards; the engine ranks."""
