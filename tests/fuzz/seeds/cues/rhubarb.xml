<?xml version="1.0"?><rhubarbResult><mouthCues><mouthCue start="0.10" end="0.50">D</mouthCue></mouthCues></rhubarbResult>
