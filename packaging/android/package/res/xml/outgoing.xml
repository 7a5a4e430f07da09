<?xml version="1.0" encoding="utf-8"?>
<!-- All that the app's provider can serve: copies of what the player has chosen to share. -->
<paths>
    <cache-path name="outgoing" path="outgoing/" />
</paths>
