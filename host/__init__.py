"""wordhost: a hands-free, offline voice host for table word games."""

import os

# onnxruntime sends usage events to Microsoft unless this is set before it loads. The voice's
# worker process inherits it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
