import sys

from nwp_desktop.cli.main import main

sys.exit(main())
